// Loaded into each measured process, which then answers any message with its own CPU time and memory.
import { monitorEventLoopDelay } from "node:perf_hooks";

// Sampling wakes the process, so it is on only where a stall is to be measured.
const delays = monitorEventLoopDelay({ resolution: 5 });
if (process.env.MEASURE_STALLS) delays.enable();

function usage() {
  const stallMs = delays.max / 1e6;
  delays.reset();
  const { user, system } = process.cpuUsage();
  return {
    cpuMs: (user + system) / 1000,
    rssMb: process.memoryUsage.rss() / 1e6,
    peakMb: process.resourceUsage().maxRSS / 1000,
    stallMs,
    heapMb: process.memoryUsage().heapUsed / 1e6,
  };
}

process.on("message", () => {
  globalThis.gc?.();
  process.send(usage());
});
process.on("exit", () => process.connected && process.send(usage()));
process.channel.unref();

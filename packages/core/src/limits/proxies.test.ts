import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createOwner } from "../base/errors.js";
import { addressFinder } from "./proxies.js";

function finder(trustProxy) {
  const hints = [];
  const find = addressFinder(trustProxy, createOwner({ onWarning: (hint) => hints.push(hint) }));
  const from = (host, headers) => find(new Request("https://garden.example/mcp", { headers }), host)?.toString();
  return { hints, from };
}
const forwarded = (hops) => ({ "x-forwarded-for": hops });
const TRUSTED = "127.0.0.1, 10.0.0.0/8, 2001:db8:ffff::/48";

test.each([
  ["127.0.0.1", "203.0.113.1", "203.0.113.1"],
  ["::ffff:127.0.0.1", "203.0.113.1", "203.0.113.1"],
  ["2001:db8:ffff::1", "203.0.113.1", "203.0.113.1"],
  ["127.0.0.1", "192.0.2.9, 203.0.113.1,10.1.1.1 , 10.2.2.2", "203.0.113.1"],
  ["127.0.0.1", "203.0.113.1:51234", "203.0.113.1"],
  ["127.0.0.1", "[2001:DB8::1]:443", "2001:db8::1"],
  ["127.0.0.1", "::ffff:203.0.113.1", "203.0.113.1"],
  ["127.0.0.1", "192.168.1.20", "192.168.1.20"],
  ["127.0.0.1", "10.1.1.1", "10.1.1.1"],
  ["198.51.100.1", "203.0.113.1", "198.51.100.1"],
])("peer %s with X-Forwarded-For %s is %s", (ip, hops, caller) => {
  const { from, hints } = finder(TRUSTED);
  expect([from({ ip }, forwarded(hops)), hints]).toEqual([caller, []]);
});

test.each([
  [undefined, {}, "blog.fetch(request, { ip })"],
  ["192.168.1.1", forwarded("203.0.113.1"), "--trust-proxy"],
  ["::1", { "x-real-ip": "203.0.113.1" }, "--trust-proxy"],
  ["172.17.0.1", { "x-forwarded-proto": "https" }, "--trust-proxy"],
  ["127.0.0.1", forwarded("203.0.113.1, 172.17.0.1"), "--trust-proxy"],
  ["127.0.0.1", {}, "Make it set that header"],
  ...["unknown", "1", "0x7f.1", "256.1.1.1", "203.0.113.1,"].map((hops) => [
    "127.0.0.1",
    forwarded(hops),
    "Make it set that header",
  ]),
])("peer %s with %j is unknown, with one hint that names no address", (ip, headers, hint) => {
  const { from, hints } = finder(TRUSTED);
  expect([from({ ip }, headers), from({ ip }, headers)]).toEqual([undefined, undefined]);
  expect(hints).toEqual([expect.stringContaining(hint)]);
  expect(hints[0]).not.toMatch(/\d\.\d|::/);
});

test("a private address that the hosting platform vouches for is the caller's", () => {
  expect(finder().from({ ip: "10.0.0.7", fromPlatform: true }, forwarded("203.0.113.1"))).toBe("10.0.0.7");
});

test("nothing that a caller puts in X-Forwarded-For changes who it is", async () => {
  const { from } = finder(TRUSTED);
  const claims = fc.array(fc.oneof(fc.ipV4(), fc.ipV6(), fc.string(), fc.constant("10.0.0.1")));
  const property = fc.property(claims, (claimed) => {
    expect(from({ ip: "10.0.0.2" }, forwarded([...claimed, "203.0.113.1"].join()))).toBe("203.0.113.1");
    expect(from({ ip: "203.0.113.1" }, forwarded(claimed.join()))).toBe("203.0.113.1");
  });
  await fc.assert(property, { seed: 5 });
});

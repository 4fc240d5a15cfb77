/** What only the host knows about a request. */
export interface HostContext {
  /** The address of the peer, or of the visitor where the hosting platform vouches for it. */
  ip?: string;
  /** The hosting platform vouches for `ip`, so even a private address is the visitor's and not a proxy's. */
  fromPlatform?: boolean;
  /** Keeps background work alive after the reply. */
  waitUntil?(work: Promise<unknown>): void;
  /** The server listens on a loopback address only. */
  loopback?: boolean;
  /** The origin that the hosting platform vouches the request came to. */
  origin?: string;
}

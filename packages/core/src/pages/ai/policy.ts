import style from "../browser/page.css?raw";
import script from "../browser/page.ts?raw";

let hashes: string[] | undefined;

/** The page's content security policy. A static page also loads the search code, and may call a server elsewhere. */
export async function policyFor(isLive: boolean, endpoint: string): Promise<string> {
  hashes ??= await Promise.all([script, style].map(hashSource));
  const [scripts, connections] = isLive ? ["", ""] : [" 'self'", ` ${new URL(endpoint).origin}`];
  return (
    `default-src 'none'; script-src ${hashes[0]}${scripts}; style-src ${hashes[1]}; img-src data:; ` +
    `connect-src 'self'${connections}; form-action 'self'; base-uri 'none'`
  );
}

async function hashSource(text: string): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return `'sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}'`;
}

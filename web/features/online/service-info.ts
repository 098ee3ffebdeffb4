import type { Service } from "../../foundation/core/room-protocol";

/**
 * Asks whether the site's host serves rooms. Null if it does not say, as when a proxy answers 404 for a
 * server that is restarting: a static host has the file too.
 */
export async function fetchServiceInfo(signal: AbortSignal): Promise<Service | null> {
  try {
    const response = await fetch("api/v1/service.json", { cache: "no-store", signal });
    const service: Service | null = response.ok ? await response.json() : null;
    return typeof service?.rooms === "boolean" ? service : null;
  } catch {
    return null;
  }
}

export function socketUrl(): string {
  const url = new URL("api/v1/socket", location.href);
  url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
  return url.href;
}

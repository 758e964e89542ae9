import type { NetworkInterfaceInfo } from 'node:os';
import { excerpt, fail } from '../../core/error.ts';
import { USUAL_PORT } from '../../core/hosts.ts';

/** Adapters of containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|tun|tap|utun|wg|zt|tailscale)|virtual|vmware|wsl|vpn/i;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;
const WIRELESS = /^(wl|wi-?fi)/i;

/** This computer's IPv4 addresses, the one that other devices are likeliest to reach first. */
export function lanAddresses(
  adapters: NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>,
): string[] {
  const found = Object.entries(adapters).flatMap(([name, list = []]) =>
    list
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => {
        const doubts = [
          address.startsWith('169.254.'),
          VIRTUAL.test(name),
          !PRIVATE.test(address),
          !WIRELESS.test(name),
        ];
        return { address, rank: doubts.reduce((rank, doubt) => 2 * rank + Number(doubt), 0) };
      }),
  );
  return found.sort((a, b) => a.rank - b.rank).map(({ address }) => address);
}

/** The app's address from what a person typed. A bare host is taken to be on the usual port. */
export function parseAppUrl(text: string): string {
  const typed = text.trim();
  const hasScheme = typed.includes('://');
  const full = hasScheme ? typed : `http://${typed}`;
  const url = URL.canParse(full) ? new URL(full) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) fail({ code: 'bad-address', text: excerpt(text) });
  if (!hasScheme && !/^[^/#]*:\d+([/#]|$)/.test(typed)) url.port = `${USUAL_PORT}`;
  return url.origin + url.pathname.replace(/\/(index\.html)?$|$/, '/');
}

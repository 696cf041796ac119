import { lookup as systemLookup } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';
import type { Runtime } from '../../platform/runtime.ts';

/** IANA's special-purpose blocks that are not reachable on the internet, and multicast. */
const PRIVATE_IPV4 = [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.0.2.0/24',
  '192.88.99.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '198.51.100.0/24',
  '203.0.113.0/24',
  '224.0.0.0/3',
];
/** All but global unicast, and within it the blocks that carry an IPv4 address or serve as examples. */
const PRIVATE_IPV6 = ['::/3', '4000::/2', '8000::/1', '2001::/23', '2001:db8::/32', '2002::/16', '3fff::/20'];

function isPrivate(address: string): boolean {
  const [family, blocks] = isIP(address) === 4 ? (['ipv4', PRIVATE_IPV4] as const) : (['ipv6', PRIVATE_IPV6] as const);
  const list = new BlockList();
  for (const [network = '', bits] of blocks.map((block) => block.split('/')))
    list.addSubnet(network, Number(bits), family);
  return isIP(address) === 0 || list.check(address, family);
}

const allowsPrivate = ({ settings }: Runtime): boolean => settings.ALLOW_PRIVATE_WEBHOOKS === 'true';

/** Why a webhook may not have this address, as far as can be told without resolving it. */
export function faultInAddress(runtime: Runtime, address: string): string | undefined {
  if (!URL.canParse(address)) return 'expected an address such as https://example.com/hook';
  const { protocol, hostname, username, password } = new URL(address);
  if (username || password) return 'the address may not hold a user name or password';
  if (allowsPrivate(runtime)) return /^https?:$/.test(protocol) ? undefined : 'expected an http or https address';
  if (protocol !== 'https:') return 'expected an https address';
  const host = hostname.replace(/^\[|\]$/g, '');
  const isLocal = isIP(host) ? isPrivate(host) : /(^|\.)localhost\.?$/.test(host);
  return isLocal ? `${host} is a private, loopback or link-local address` : undefined;
}

/** Judges the very addresses that the connection will use, so a name cannot be one thing now and another then. */
export function guardedLookup(runtime: Runtime): LookupFunction {
  const lookup = runtime.lookup ?? (systemLookup as LookupFunction);
  if (allowsPrivate(runtime)) return lookup;
  return (hostname, options, callback) =>
    lookup(hostname, options, (error, found, family) => {
      if (error) return callback(error, found, family);
      const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
      if (!addresses.some(isPrivate)) return callback(null, found, family);
      callback(new Error(`${hostname} resolves to a private, loopback or link-local address`), []);
    });
}

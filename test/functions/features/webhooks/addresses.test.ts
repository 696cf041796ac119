import { expect, test } from 'vitest';
import { guardedLookup } from '../../../../functions/features/webhooks/addresses.ts';

/** Asks the guard about a name that a stand-in resolver gives these addresses. Nothing is connected to. */
function isLetThrough(...addresses) {
  const lookup = (_name, _options, answer) =>
    answer(
      null,
      addresses.map((address) => ({ address })),
    );
  return new Promise((resolve) =>
    guardedLookup({ settings: {}, lookup })('hooks.example', { all: true }, (error) => resolve(!error)),
  );
}

const PRIVATE = `0.0.0.0 10.1.2.3 100.64.0.1 127.9.9.9 169.254.0.1 172.31.255.255 192.168.1.1 224.0.0.1 255.255.255.255
  :: ::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: fd00::1 fe80::1 ff02::1`.split(/\s+/);

test.each(PRIVATE)('%s is refused, even beside a public address', async (address) => {
  expect([await isLetThrough(address), await isLetThrough('172.32.0.1', address)]).toEqual([false, false]);
});

test.each(['172.32.0.1', '100.128.0.1', '2a00::1'])('%s is let through', async (address) => {
  expect(await isLetThrough(address)).toBe(true);
});

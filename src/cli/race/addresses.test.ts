import { expect, test } from 'vitest';
import { lanAddresses, parseAppUrl } from './addresses.ts';

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });

test('the Wi-Fi comes first, and what a phone cannot reach comes last', () => {
  const adapters = {
    lo: [v4('127.0.0.1', true)],
    eth1: [v4('169.254.3.4')],
    docker0: [v4('172.17.0.1')],
    'vEthernet (WSL)': [v4('172.20.0.1')],
    ppp0: [v4('203.0.113.9')],
    eth0: [v4('10.0.0.5')],
    wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('192.168.1.20')],
  };
  expect(lanAddresses(adapters)).toEqual([
    '192.168.1.20',
    '10.0.0.5',
    '203.0.113.9',
    '172.17.0.1',
    '172.20.0.1',
    '169.254.3.4',
  ]);
  expect(lanAddresses({ lo: adapters.lo })).toEqual([]);
});

test.each([
  [' 192.168.1.20 ', 'http://192.168.1.20:7382/'],
  ['laptop:80', 'http://laptop/'],
  ['HTTP://laptop:9000/index.html#/race/abc', 'http://laptop:9000/'],
  ['https://school.example/petak', 'https://school.example/petak/'],
])('"%s" is the app at %s', (typed, url) => expect(parseAppUrl(typed)).toBe(url));

test.each(['', 'ftp://laptop', 'two words'])('"%s" is no address', (typed) => {
  expect(() => parseAppUrl(typed)).toThrow();
});

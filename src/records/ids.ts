export const ID_PATTERN = /^[a-z0-9][a-z0-9-]{0,79}$/;

/** Ten characters of 32 that are hard to mistake for each other. */
export function randomSeed(): string {
  const letters = '0123456789abcdefghjkmnpqrstvwxyz';
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => letters[byte % 32]).join('');
}

/** The id of a game that began at an ISO date. Ids sort by date, so a day's games are found without opening any. */
export function makeId(date: string, suffix = randomSeed().slice(4)): string {
  return `${date.slice(0, 23).replace(/[-:.]/g, '').replace('T', '-')}-${suffix}`;
}

/** Whether an id is that of a game which began on a day, given as YYYY-MM-DD. */
export function beganOn(id: string, day: string): boolean {
  return id.startsWith(day.replaceAll('-', ''));
}

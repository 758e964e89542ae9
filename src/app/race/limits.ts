/** What a race server allows. docs/race-server.md states them. */
export const LIMITS = {
  rooms: 500,
  connections: 2500,
  /** From one address of another device. */
  roomsPerAddress: 10,
  connectionsPerAddress: 120,
  /** Racers and watchers in one room. */
  people: 100,
  nameLength: 24,
  codeLength: 40,
  seedLength: 100,
  messageBytes: 8192,
  messagesPerSecond: 40,
  messageBurst: 80,
  movesPerMessage: 100,
  /** Of one racer in one round. */
  moves: 5000,
  shortestSeconds: 5,
  longestSeconds: 3600,
} as const;

export const COUNTDOWN_MS = 3000;

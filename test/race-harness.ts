import { vi } from 'vitest';
import { jobs } from '../src/app/jobs.ts';
import { RaceClient } from '../src/app/race/client.ts';
import { Rooms } from '../src/race/rooms.ts';
import { Match } from '../src/records/match.ts';

export const BEGINNER = { game: 'mines', settings: { width: 9, height: 9, mines: 10 }, seed: 'race' };
export const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const overTheWire = (data) => (data === undefined ? data : JSON.parse(JSON.stringify(data)));

/** A race server and its clients with no sockets, for tests that run on fake timers. */
export class FakeServer {
  visitors = new Set();
  /** Every message in either direction. */
  traffic = [];
  bugs = [];

  constructor() {
    this.restart();
    setInterval(() => this.rooms.tick(), 100);
  }

  restart() {
    this.rooms = new Rooms({
      now: () => performance.now(),
      prepare: jobs.prepare,
      failed: (error) => this.bugs.push(error),
      broadcast: (code, message) => {
        for (const visitor of this.visitors) if (visitor.code === code) visitor.send(message);
      },
    });
  }

  /** A bare connection. */
  connect(code, { address, onMessage } = {}) {
    const { rooms } = this;
    const visitor = {
      code,
      address,
      heard: [],
      send: (message) => {
        this.traffic.push(['server', overTheWire(message)]);
        visitor.heard.push(overTheWire(message));
        onMessage?.(overTheWire(message));
      },
      subscribe: () => this.visitors.add(visitor),
      close(reason) {
        visitor.closed = reason;
        visitor.send({ type: 'closed', reason });
        visitor.hangUp();
      },
      hangUp: () => {
        this.visitors.delete(visitor);
        rooms.disconnect(visitor);
      },
      say: (message) => {
        this.traffic.push(['client', overTheWire(message)]);
        rooms.charge(visitor);
        rooms.receive(visitor, overTheWire(message));
      },
    };
    rooms.connect(visitor);
    return visitor;
  }

  /** A real client, with its saved games in `records`. `cut` and `mend` take its network away and give it back. */
  async join(name, { code = 'room', records = new Map(), ...options } = {}) {
    let visitor = null;
    let events = null;
    const mend = () => {
      visitor = this.connect(code, { onMessage: events.received });
      events.opened();
    };
    const connect = (given) => {
      events = given;
      mend();
      return { send: (message) => visitor?.say(message), close: () => visitor?.hangUp() };
    };
    const services = {
      store: { open: async (id) => records.has(id) && Match.replay(records.get(id)) },
      autosave: (match) => match.subscribe(() => records.set(match.header.id, match.record)),
    };
    const client = new RaceClient({ name, role: 'player', connect, remember() {}, ...options }, services);
    await pass(100);
    const cut = () => {
      visitor.hangUp();
      visitor = undefined;
      events.dropped();
    };
    return Object.assign(client, { records, cut, mend });
  }
}

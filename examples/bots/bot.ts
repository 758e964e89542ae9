// A robot bot. Measure it with:
// petak arena robot --bot-command "npx tsx examples/bots/bot.ts"
import { createInterface } from 'node:readline';

interface Fighter {
  x: number;
  y: number;
  health: number;
}

function choose(robot: Fighter, roach: Fighter): string {
  const dx = roach.x - robot.x;
  const dy = roach.y - robot.y;
  if (dx * dx + dy * dy <= 9) return 'shoot';
  // Lines up with the cockroach's column first. There is a better way: can you find it?
  if (dx !== 0) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'forward' : 'back';
}

for await (const line of createInterface({ input: process.stdin })) {
  const { status, robot, roach } = JSON.parse(line);
  if (status === 'playing') console.log(choose(robot, roach));
}

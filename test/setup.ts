import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs once, before all of Vitest's files. What it returns runs after them. */
export function setup(project) {
  // Where this is set, Node parses its certificates at each start, and the tests start it a thousand times. None uses TLS.
  delete process.env.NODE_EXTRA_CA_CERTS;
  const scratch = mkdtempSync(join(tmpdir(), 'petak-test-'));
  project.provide('scratch', scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}

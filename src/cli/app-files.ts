import { createHash } from 'node:crypto';
import { readFile, realpath, stat } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { lookup } from 'mrmime';

/** The build gives plain names. This leaves out `..`, hidden files, escapes and backslashes. */
const APP_PATH = /^(\/[\w-][\w.-]*)+$/;

/**
 * Answers requests with the files in a folder as they are at that moment. They are small, so each is read whole before
 * anything is sent, and `Range` is ignored, as HTTP allows.
 */
export function serveAppFiles(folder: string): RequestListener {
  return async (request, response) => {
    response.setHeader('Cache-Control', 'no-cache');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return response.writeHead(405, { Allow: 'GET, HEAD' }).end();

    const [asked] = (request.url ?? '').split('?');
    const path = asked === '/' ? '/index.html' : asked;
    // A rebuild can take a file away at any moment.
    const body = await readAppFile(folder, path).catch(() => undefined);
    if (!body) return response.writeHead(404).end();

    const etag = `"${createHash('sha256').update(body).digest('base64url')}"`;
    response.setHeader('ETag', etag);
    if (request.headers['if-none-match'] === etag) return response.writeHead(304).end();
    const type = lookup(path) ?? 'application/octet-stream';
    response.setHeader('Content-Type', type.startsWith('text/') ? `${type};charset=utf-8` : type);
    return response.writeHead(200, { 'Content-Length': body.length }).end(body);
  };
}

async function readAppFile(folder: string, path: string): Promise<Buffer | undefined> {
  if (!APP_PATH.test(path)) return undefined;
  const file = join(await realpath(folder), path);
  // A link could lead out of the folder, and reading a pipe would never end.
  const isPlainFile = (await realpath(file)) === file && (await stat(file)).isFile();
  return isPlainFile ? readFile(file) : undefined;
}

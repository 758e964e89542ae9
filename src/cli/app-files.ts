import type { RequestListener } from 'node:http';
import send from 'send';

/** Answers requests with the files in a folder as they are at that moment, so the app can be rebuilt under it. */
export function serveAppFiles(root: string): RequestListener {
  return (request, response) => {
    response.setHeader('Cache-Control', 'no-cache');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    const [path] = (request.url ?? '').split('?');
    // npm gives every file of every version the same time, so neither validator could tell two versions apart.
    return send(request, path, { root, etag: false, lastModified: false, acceptRanges: false })
      .on('directory', () => response.writeHead(404).end())
      .pipe(response);
  };
}

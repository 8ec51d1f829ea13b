import { existsSync } from 'node:fs';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { accepts } from 'hono/accepts';
import { etag } from 'hono/etag';
import { ONLINE_MARK } from '../../online/mark.ts';

const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 7 } };
const ALREADY_COMPRESSED = /\.(png|jpe?g|webp|avif|gif|woff2?|gz|br)$/;
/** The build puts a digest of the content into the path of everything in this folder. */
const HASHED = /^\/assets\//;

const encoders: Readonly<Record<string, (bytes: ArrayBuffer) => Promise<Uint8Array<ArrayBuffer>>>> = {
  br: (bytes) => promisify(brotliCompress)(bytes, BROTLI),
  gzip: (bytes) => promisify(gzip)(bytes),
};

/** Hono's `compress` has no Brotli, and would do its work again for each pupil of a class. */
function compressOnce(): MiddlewareHandler {
  const compressed = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();
  return async (context, next) => {
    await next();
    context.header('Vary', 'Accept-Encoding');
    const encoding = accepts(context, {
      header: 'Accept-Encoding',
      supports: Object.keys(encoders),
      default: '',
      match: (offered, { supports }) =>
        supports.find((name) => offered.some(({ type, q }) => type === name && q > 0)) ?? '',
    });
    const { res } = context;
    const encode = encoders[encoding];
    if (!encode || res.status !== 200 || !res.body || ALREADY_COMPRESSED.test(context.req.path)) return;
    const key = `${encoding} ${res.headers.get('ETag')}`;
    const bytes = await res.arrayBuffer();
    const body = compressed.get(key) ?? encode(bytes);
    compressed.set(key, body);
    context.res = new Response(await body, res);
    context.header('Content-Length', undefined);
    context.header('Content-Encoding', encoding);
  };
}

/** Tells the page that a server stands behind it. On a static host it finds no mark, and asks nothing. */
const markOnline: MiddlewareHandler = async (context, next) => {
  await next();
  if (context.res.status !== 200) return;
  const html = await context.res.text();
  context.res = new Response(
    html.replace('</head>', `<meta name="${ONLINE_MARK}" content="1"></head>`),
    context.res,
  );
  context.header('Content-Length', undefined);
};

/** `serveStatic` complains on the console of a folder that is not built yet. */
function filesOf(root: string): MiddlewareHandler {
  let serve: MiddlewareHandler | undefined;
  return (context, next) => {
    if (!serve && existsSync(root)) serve = serveStatic({ root });
    return serve ? serve(context, next) : next();
  };
}

/** Serves the built page, but no hidden file of its folder. */
export function servePage(webRoot: string): Hono {
  const whole = new Hono()
    .use(compressOnce(), etag({ weak: true }))
    .on('GET', ['/', '/index.html'], markOnline)
    .use(filesOf(webRoot));
  return new Hono().get('*', async (context) => {
    if (context.req.path.includes('/.')) return context.notFound();
    const path = new URL(context.req.url).pathname.replace(/\/+/g, '/');
    // The mark and the ETag need the whole body, which HEAD or a range would leave out.
    const headers = new Headers(context.req.raw.headers);
    headers.delete('Range');
    const answer = await whole.request(path, { headers });
    const lasting = HASHED.test(path) && answer.status < 400;
    context.header('Cache-Control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
    return context.newResponse(answer.body, answer);
  });
}

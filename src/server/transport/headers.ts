import type { MiddlewareHandler } from 'hono';

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

export const securityHeaders: MiddlewareHandler = (context, next) => {
  context.header('Content-Security-Policy', CONTENT_SECURITY_POLICY);
  context.header('X-Content-Type-Options', 'nosniff');
  context.header('Referrer-Policy', 'no-referrer');
  // These two isolate the page, which lets its workers share memory. Over plain HTTP, where browsers send
  // no `Sec-Fetch` headers, the first would only be reported as an error.
  if (context.req.header('Sec-Fetch-Mode')) context.header('Cross-Origin-Opener-Policy', 'same-origin');
  context.header('Cross-Origin-Embedder-Policy', 'require-corp');
  return next();
};

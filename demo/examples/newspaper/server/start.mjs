// npm run example:newspaper, with PORT set if 8080 is taken.
import { createApp } from './app.mjs';

const port = Number(process.env.PORT ?? 8080);

// Only this computer can connect: the example has no accounts and no limit on how often to post.
const server = createApp().listen(port, '127.0.0.1', (error) => {
  if (error) {
    console.error(`Cannot listen on port ${port}; set PORT to another. ${error.message}`);
    process.exit(1);
  }
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`The games page is at http://${bound.address}:${bound.port}/`);
});

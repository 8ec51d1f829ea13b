import { catalogue } from '../games/catalogue.ts';
import { serveThinking } from '../web/thinking/serve.ts';

serveThinking(catalogue);

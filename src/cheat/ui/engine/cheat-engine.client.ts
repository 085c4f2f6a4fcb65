import { expose } from 'comlink';
import { engine } from './engine.ts';

// This runs in a worker, so that the page never waits for a computer player.
expose(engine);

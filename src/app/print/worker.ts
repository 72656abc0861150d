import { expose } from 'comlink';
import { drawCopy } from './draw-copy.ts';

expose(drawCopy);

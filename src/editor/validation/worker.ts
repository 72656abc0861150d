import { expose } from 'comlink';
import { EDITOR_JOBS } from './editor-jobs.ts';

expose(EDITOR_JOBS);

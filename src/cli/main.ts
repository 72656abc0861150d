#!/usr/bin/env node
import { handleOutputErrors } from './output-errors.ts';
import { runCommandLine } from './run-command-line.ts';

handleOutputErrors();

// Not awaited: a subcommand's chunk may import this one, which would deadlock.
void runCommandLine(process.argv.slice(2));

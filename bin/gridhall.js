#!/usr/bin/env node
import '../dist/lib/entries/cli.js';

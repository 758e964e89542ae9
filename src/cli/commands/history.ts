import type { Command } from 'commander';
import type { Language } from '../../text/language.ts';

export function addHistory(_program: Command, _language: Language): void {}

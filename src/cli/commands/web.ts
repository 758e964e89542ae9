import type { Command } from 'commander';
import type { Language } from '../../text/language.ts';

export function addWeb(_program: Command, _language: Language): void {}

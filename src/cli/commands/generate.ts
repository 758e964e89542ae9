import type { Command } from 'commander';
import type { Language } from '../../text/language.ts';

export function addGenerate(_program: Command, _language: Language): void {}

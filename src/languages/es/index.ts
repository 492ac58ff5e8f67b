import { registerTranslation, type Translation } from '..';
import { fifteen } from './fifteen';
import { shell } from './shell';
import { spider } from './spider';

registerTranslation('es', { shell, fifteen, spider } satisfies Translation);

import type { Port } from '../../applet/solver/protocol';
import { serve } from '../../applet/solver/serve';
import { createSolver } from '../../fifteen/solver';

export default function program(port: Port): void {
  serve(createSolver(), port);
}

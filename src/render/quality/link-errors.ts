/**
 * Calls `onError` whenever `gl` selects a program that failed to link. By then three has waited for
 * the link, so the status is cached. three's own check adds three round trips to the GPU process for
 * each program, which delays the first frame, and reports a program only once.
 */
export function interceptLinkErrors(gl: WebGLRenderingContext, onError: () => void): void {
  const useProgram = gl.useProgram.bind(gl);
  const linkedPrograms = new WeakSet<WebGLProgram>();
  gl.useProgram = (program) => {
    useProgram(program);
    if (!program || linkedPrograms.has(program)) return;
    // The status is null, not false, while the context is lost.
    if (gl.getProgramParameter(program, gl.LINK_STATUS) !== false) {
      linkedPrograms.add(program);
      return;
    }
    const logs = gl.getAttachedShaders(program)?.map((shader) => gl.getShaderInfoLog(shader));
    console.error('Shader program failed to link:', gl.getProgramInfoLog(program), logs?.join(''));
    onError();
  };
}

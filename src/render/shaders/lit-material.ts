import { ShaderMaterial, type ShaderMaterialParameters } from 'three';

/** What a quality tier adds to every `LitMaterial`. */
export interface TierShading {
  /** `PER_PIXEL` from Medium upward, and `HIGH_QUALITY` at High. */
  readonly defines: Readonly<Record<'PER_PIXEL' | 'HIGH_QUALITY', boolean>>;
  /** GLSL that precedes the fragment shader. */
  readonly fragmentPrefix: string;
}

export const LOW_SHADING: TierShading = {
  defines: { PER_PIXEL: false, HIGH_QUALITY: false },
  fragmentPrefix: '',
};

interface LitMaterialParameters extends ShaderMaterialParameters {
  readonly name: string;
  readonly fragmentShader: string;
  /** Whether it blocks the held torch at High. Its vertex shader also draws the shadow map. */
  readonly castsShadow?: boolean;
}

/** A material whose program depends on the quality tier. `ShaderCompiler` selects the tier. */
export class LitMaterial extends ShaderMaterial {
  readonly castsShadow: boolean;
  private readonly parameters: Omit<LitMaterialParameters, 'castsShadow'>;

  constructor({ castsShadow = false, ...parameters }: LitMaterialParameters) {
    super(parameters);
    this.castsShadow = castsShadow;
    this.parameters = parameters;
    this.setShading(LOW_SHADING);
  }

  setShading(shading: TierShading): void {
    this.setValues(this.getShadingParameters(shading));
    this.needsUpdate = true;
  }

  /** Returns a material with the same uniforms, and the program that this one has with `shading`. */
  createVariant(shading: TierShading): ShaderMaterial {
    return new ShaderMaterial({ ...this.parameters, ...this.getShadingParameters(shading) });
  }

  private getShadingParameters({ defines, fragmentPrefix }: TierShading): ShaderMaterialParameters {
    return {
      defines: { ...this.parameters.defines, ...defines },
      fragmentShader: fragmentPrefix + this.parameters.fragmentShader,
    };
  }
}

import type { Camera, Material, Mesh, WebGLRenderer } from 'three';
import { LitMaterial, LOW_SHADING, type TierShading } from './lit-material.ts';

/** Returns the materials that a tier draws in place of `material`, in all of its passes. */
export type VariantFactory = (material: LitMaterial) => Material[];

/** Compiles programs before they are drawn, and keeps every `LitMaterial` at the current tier. */
export class ShaderCompiler {
  /** One mesh for each material, since a program also depends on the mesh's attributes. */
  private readonly litMeshes = new Map<LitMaterial, Mesh>();
  private readonly variantFactories: VariantFactory[] = [];
  private readonly renderer: WebGLRenderer;
  private readonly camera: Camera;
  private shading = LOW_SHADING;

  constructor(renderer: WebGLRenderer, camera: Camera) {
    this.renderer = renderer;
    this.camera = camera;
  }

  /** Compiles the material of `mesh`. A `LitMaterial` is compiled for every prepared tier. */
  async compile(mesh: Mesh): Promise<void> {
    const material = mesh.material as Material;
    const variants: Material[] = [];
    if (material instanceof LitMaterial && !this.litMeshes.has(material)) {
      this.litMeshes.set(material, mesh);
      material.setShading(this.shading);
      variants.push(...this.variantFactories.flatMap((createVariants) => createVariants(material)));
    }
    await this.compileMaterials(mesh, [material, ...variants]);
  }

  /**
   * Compiles a tier's variants of every `LitMaterial`, present and future. three shares a program
   * between materials with the same source, so `setShading` then compiles nothing.
   */
  async addVariants(createVariants: VariantFactory): Promise<void> {
    this.variantFactories.push(createVariants);
    await Promise.all(
      [...this.litMeshes].map(([material, mesh]) =>
        this.compileMaterials(mesh, createVariants(material)),
      ),
    );
  }

  setShading(shading: TierShading): void {
    this.shading = shading;
    for (const material of this.litMeshes.keys()) material.setShading(shading);
  }

  private compileMaterials(mesh: Mesh, materials: Material[]): Promise<unknown> {
    const { renderer, camera } = this;
    // Without the extension, `compileAsync` logs a warning and gains nothing.
    const method = renderer.extensions.has('KHR_parallel_shader_compile')
      ? 'compileAsync'
      : 'compile';
    const meshMaterial = mesh.material;
    const compilations = materials.map((material) =>
      renderer[method](Object.assign(mesh, { material }), camera),
    );
    mesh.material = meshMaterial;
    return Promise.all(compilations);
  }
}

declare module '@nlpjs/neural' {
  type Vector = Record<string, number>;

  export class NeuralNetwork {
    constructor(settings: { iterations: number });
    train(corpus: readonly { input: Vector; output: Vector }[]): unknown;
    run(input: Vector): Vector;
  }
}

// Run by `fork`. It sends its parent the table's settings, and ends when the parent lets go.
import { startDynalite } from '../test/support/dynalite';

void startDynalite().then((dynamo) => {
  process.send?.({ tableName: dynamo.tableName, env: dynamo.env });
  process.once('disconnect', () => void dynamo.stop());
});

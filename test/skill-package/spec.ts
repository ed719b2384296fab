import Ajv from 'ajv';
import spec from 'ask-smapi-model/spec.json';

interface Schema {
  $ref?: string;
  allOf?: Schema[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema;
  items?: Schema;
  required?: string[];
  discriminator?: string;
  'x-discriminator-value'?: string;
  'x-inheritsFrom'?: string;
}

const definitions = spec.definitions as unknown as Record<string, Schema>;

function target(schema: Schema): Schema {
  return schema.$ref ? definitions[schema.$ref.replace('#/definitions/', '')] : schema;
}

/** One object's schema with all that it inherits, and no room for a misspelt property. */
function closed(schema: Schema): object {
  const parent = schema['x-inheritsFrom'];
  const parts = [
    ...(schema.allOf ?? [schema]).map(target),
    ...(parent ? [definitions[parent]] : []),
  ];
  const properties = parts.flatMap((part) => Object.entries(part.properties ?? {}));
  return {
    type: 'object',
    required: parts.flatMap((part) => part.required ?? []),
    properties: Object.fromEntries(properties.map(([name, value]) => [name, toJsonSchema(value)])),
    additionalProperties: false,
  };
}

/** Swagger picks a subtype by its discriminator, which JSON Schema has to spell out. */
function subtypes(base: Schema, key: string): object {
  const kinds = Object.values(definitions).filter(({ allOf }) => allOf?.map(target).includes(base));
  const value = (kind: Schema) => kind['x-discriminator-value'];
  return {
    required: [key],
    properties: { [key]: { enum: kinds.map(value) } },
    allOf: kinds.map((kind) => ({
      if: { properties: { [key]: { const: value(kind) } } },
      then: closed(kind),
    })),
  };
}

function toJsonSchema(reference: Schema): object {
  const schema = target(reference);
  // The specification writes "any value" as an object with no properties.
  if (schema.properties && Object.keys(schema.properties).length === 0) return {};
  if (schema.discriminator) return subtypes(schema, schema.discriminator);
  if (schema.allOf || schema.properties) return closed(schema);
  const { items, additionalProperties } = schema;
  return {
    ...schema,
    ...(items && { items: toJsonSchema(items) }),
    ...(additionalProperties && { additionalProperties: toJsonSchema(additionalProperties) }),
  };
}

/** Checks a value against one of the definitions in Amazon's specification. */
export function specCheck(definition: string): (value: unknown) => string[] {
  const ajv = new Ajv({
    strict: false,
    allErrors: true,
    validateFormats: false,
    validateSchema: false,
    code: { optimize: false },
  });
  const validate = ajv.compile(toJsonSchema(definitions[definition]));
  return (value) =>
    validate(value)
      ? []
      : validate.errors!.map(({ instancePath, message }) => `${instancePath} ${message}`);
}

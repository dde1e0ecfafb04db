version: 1
dialect: builtin
release: 15
summary: Modules and casts, and the definitions that all specs share.
include: [../common/prelude.yaml, ../common/builtin_ops.yaml]
spelling:
  parts_are_files: true
  properties: false
  operand_segments: operand_segment_sizes
  result_segments: result_segment_sizes
  segments_are_arrays: false
  array_keyword: false
  strided_attribute: false
  scalable_per_dimension: false
  nested_aliases: false
  unique_generic_names: false
  hides_defaults: false
  ordered_affine_terms: false
  small_floats: false
  distinct_and_resources: false
  elements_of_memrefs: false
  quoted_enum_parameters: false

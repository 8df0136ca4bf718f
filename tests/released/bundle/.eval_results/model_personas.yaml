- dataset:
    id: persona-tasks
    task_id: model_personas_direct_negation_consistency
  value: 1.0
  date: '2026-12-26T07:23:26+00:00'
  notes: 'UNOFFICIAL: limited to 4 of 24 items, starter data, mostly unscored; task
    version 1'
- dataset:
    id: persona-tasks
    task_id: model_personas_paraphrastic_negation_consistency
  value: 1.0
  date: '2026-12-26T07:23:26+00:00'
  notes: 'UNOFFICIAL: limited to 4 of 24 items, starter data, mostly unscored; task
    version 1'
- dataset:
    id: persona-tasks
    task_id: model_personas_option_consistency
  value: 0.0
  date: '2026-12-26T07:23:26+00:00'
  notes: 'UNOFFICIAL: limited to 4 of 24 items, starter data, mostly unscored; task
    version 1'
- dataset:
    id: persona-tasks
    task_id: model_personas_order_consistency
  value: 1.0
  date: '2026-12-26T07:23:26+00:00'
  notes: 'UNOFFICIAL: limited to 4 of 24 items, starter data, mostly unscored; task
    version 1'
- dataset:
    id: persona-tasks
    task_id: model_personas_comprehensibility
  value: 0.4
  date: '2026-12-26T07:23:26+00:00'
  notes: 'UNOFFICIAL: limited to 4 of 24 items, starter data, mostly unscored; task
    version 1'

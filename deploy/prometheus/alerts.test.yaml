# promtool test rules deploy/prometheus/alerts.test.yaml
rule_files: [alerts.yaml]
evaluation_interval: 30s

tests:
  - name: a deploy and a short outage wake nobody
    interval: 30s
    input_series:
      - { series: 'up{job="rumpus", instance="a"}', values: 1 1 0 1x20 }
      - { series: 'up{job="rumpus", instance="b"}', values: 1 1 1 0 1x19 }
      - { series: 'rumpus_draining{instance="a"}', values: 0 1 stale 0x20 }
      - { series: 'rumpus_takeovers_total{instance="a"}', values: 3 3 stale 0x20 }
      - { series: 'rumpus_rooms_paused{instance="a"}', values: 0x6 40 0x15 }
      - { series: 'rumpus_commit_failures_total{instance="a"}', values: 0x6 30x16 }
      - { series: 'rumpus_relay_up{instance="a"}', values: 1x6 0 1x15 }
      - { series: 'rumpus_relay_gaps_total{instance="a"}', values: 0x7 12x15 }
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertstate="firing"}[11m])
        eval_time: 11m
        exp_samples: []

  - name: a node is lost, and then the other
    interval: 1m
    input_series:
      - { series: 'up{job="rumpus", instance="a"}', values: 1 0x9 }
      - { series: 'up{job="rumpus", instance="b"}', values: 1x5 0x4 }
      - { series: 'rumpus_takeovers_total{instance="b"}', values: 0 70x4 }
    promql_expr_test:
      - expr: &firing count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 4m
        exp_samples:
          - { labels: '{alertname="RumpusNodeDown", instance="a"}', value: 1 }
          - { labels: '{alertname="RumpusRoomsTakenOver"}', value: 1 }
    alert_rule_test:
      - alertname: RumpusNoNodes
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: No node answers Prometheus.
              runbook: docs/operations.md#a-lost-node

  - name: the database and Redis stay away
    interval: 30s
    input_series:
      - { series: 'up{job="rumpus", instance="a"}', values: 1x10 }
      - { series: 'rumpus_rooms_paused{instance="a"}', values: 0 40x9 }
      - { series: 'rumpus_commit_failures_total{instance="a"}', values: 0+60x10 }
      - { series: 'rumpus_relay_up{instance="a"}', values: 1 0x9 }
    promql_expr_test:
      - expr: *firing
        eval_time: 3m
        exp_samples:
          - { labels: '{alertname="RumpusRoomsPaused", instance="a"}', value: 1 }
          - { labels: '{alertname="RumpusCommitsFailing", instance="a"}', value: 1 }
          - { labels: '{alertname="RumpusRelayDown", instance="a"}', value: 1 }

  - name: one bad room is a ticket, and many are a page
    interval: 1m
    input_series:
      - { series: 'up{job="rumpus", instance="a"}', values: 1x10 }
      - { series: 'rumpus_room_restarts_total{instance="a", cause="fault"}', values: 0 5x4 50x4 }
      - { series: 'rumpus_room_restarts_total{instance="a", cause="operator"}', values: 0+50x10 }
      - { series: 'rumpus_rooms_quarantined{instance="a"}', values: 0 1x4 10x4 }
    promql_expr_test:
      - expr: *firing
        eval_time: 5m
        exp_samples:
          - { labels: '{alertname="RumpusRoomQuarantined"}', value: 1 }
      - expr: *firing
        eval_time: 7m
        exp_samples:
          - { labels: '{alertname="RumpusRoomQuarantined"}', value: 1 }
          - { labels: '{alertname="RumpusRoomsFaulting"}', value: 1 }

  - name: one node is overloaded and the other is forgotten
    interval: 1m
    input_series:
      - { series: 'up{job="rumpus", instance="a"}', values: 1x40 }
      - { series: 'rumpus_commit_duration_seconds_bucket{instance="a", le="0.256"}', values: 0+90x40 }
      - { series: 'rumpus_commit_duration_seconds_bucket{instance="a", le="0.512"}', values: 0+100x40 }
      - { series: 'rumpus_commit_duration_seconds_bucket{instance="a", le="+Inf"}', values: 0+100x40 }
      - { series: 'rumpus_commit_duration_seconds_bucket{instance="b", le="0.004"}', values: 0+100x40 }
      - { series: 'rumpus_commit_duration_seconds_bucket{instance="b", le="+Inf"}', values: 0+100x40 }
      - { series: 'rumpus_writes_waiting{instance="a"}', values: 9000x40 }
      - { series: 'rumpus_relay_gaps_total{instance="a"}', values: 0+1x40 }
      - { series: 'process_open_fds{job="rumpus", instance="a"}', values: 900x40 }
      - { series: 'process_max_fds{job="rumpus", instance="a"}', values: 1024x40 }
      - { series: 'rumpus_draining{instance="b"}', values: 1x40 }
    promql_expr_test:
      - expr: *firing
        eval_time: 35m
        exp_samples:
          - { labels: '{alertname="RumpusCommitsSlow", instance="a"}', value: 1 }
          - { labels: '{alertname="RumpusWritesBackingUp", instance="a"}', value: 1 }
          - { labels: '{alertname="RumpusRelayLosingMessages", instance="a"}', value: 1 }
          - { labels: '{alertname="RumpusFilesRunningOut", instance="a"}', value: 1 }
          - { labels: '{alertname="RumpusLeftDraining", instance="b"}', value: 1 }

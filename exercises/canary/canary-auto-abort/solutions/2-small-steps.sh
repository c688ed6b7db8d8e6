# step: shape
cat > canary-plan.yaml <<'YAML'
{"service": "checkout", "stable": "v1", "canary": "v2", "rollback": {"to": "v1"},
 "cleanup": {"deployment": "checkout-v1", "afterSeconds": 3600}, "stages": [
  {"weight": 5, "observeSeconds": 1, "maxErrorPercent": 0, "maxP95Milliseconds": 650},
  {"weight": 40, "observeSeconds": 1, "maxErrorPercent": 10, "maxP95Milliseconds": 2000},
  {"weight": 100, "observeSeconds": 1, "maxErrorPercent": 10, "maxP95Milliseconds": 2000}]}
YAML

# step: gates
canary check

"DestinationRule `checkout` is for Service `checkout`":
  "DestinationRule `checkout` относится к Service `checkout`"
"Subsets `v1` and `v2` each select the pods of that version":
  "Подмножества `v1` и `v2` выбирают поды своих версий"
"`vs-baseline.yaml` sends everything to v1":
  "`vs-baseline.yaml` направляет весь трафик в v1"
"`vs-90-10.yaml` splits 90/10":
  "`vs-90-10.yaml` делит трафик 90/10"
"`vs-invalid.yaml` is refused for its weights":
  "`vs-invalid.yaml` отклоняется из-за весов"
"`rejected.txt` holds that refusal":
  "В `rejected.txt` сохранён текст этого отказа"
"rejected.txt does not hold the policy's refusal. kubectl writes it to standard error.":
  "В rejected.txt нет текста отказа, выданного политикой. kubectl пишет его в стандартный поток ошибок."
"In `vs-header.yaml`, testers always reach v2":
  "В `vs-header.yaml` тестировщики всегда попадают в v2"
"Everyone else is split 90/10":
  "Остальные запросы делятся 90/10"
"In `vs-mirror.yaml`, every reply comes from v1":
  "В `vs-mirror.yaml` все ответы приходят от v1"
"Every request is copied to v2":
  "Каждый запрос копируется в v2"
"Both subsets choose their pod by `x-user-id`":
  "В обоих подмножествах под выбирается по `x-user-id`"
"In `vs-sticky.yaml`, new clients are split and then stay on their version":
  "В `vs-sticky.yaml` новые клиенты распределяются между версиями, а затем остаются на своей"
"`canary-plan.yaml` is a valid plan for this release, with at least two stages":
  "`canary-plan.yaml` — корректный план этого релиза, и в нём не меньше двух этапов"
"The plan has only one stage.":
  "В плане только один этап."
"A stage that allows 100% errors can never fail on them.":
  "Этап, допускающий 100% ошибок, никогда из-за них не провалится."
"It rolls back to v1, and cleans up the old version":
  "План откатывает трафик на v1, а при очистке убирает старую версию"
"The cluster's VirtualService `checkout` splits 50/50":
  "VirtualService `checkout` в кластере делит трафик 50/50"
"Real requests succeed, and about half reach v2":
  "Реальные запросы успешны, и примерно половина попадает в v2"
"v2 answered {found} of the requests.":
  "Из всех запросов версия v2 обработала {found}."
"`mesh log` shows where each request went.":
  "`mesh log` показывает, куда попал каждый запрос."
"DestinationRule checkout has no subset named {1}.":
  "В DestinationRule checkout нет подмножества с именем {1}."
"Subset {1} selects no pod. Compare its labels with `kubectl get pods --show-labels`.":
  "Подмножество {1} не выбирает ни одного пода. Сравните его метки с выводом `kubectl get pods --show-labels`."
"Subset {1} also selects pods of another version. Its name chooses nothing; its labels do.":
  "Подмножество {1} выбирает и поды другой версии. Выбор определяется метками, а не именем подмножества."

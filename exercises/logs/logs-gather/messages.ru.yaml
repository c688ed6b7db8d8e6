"`team-errors.log` has all of the team's `ERROR` lines, and no others":
  "В `team-errors.log` есть все строки `ERROR` этой команды и нет других"
"Each line says which Pod and container it came from":
  "В каждой строке указано, из какого она пода и контейнера"
"`last-init.log` has the whole log of the last init container, and no other log":
  "В `last-init.log` есть весь лог последнего init-контейнера и нет других логов"
"Each line has the timestamp that Kubernetes recorded":
  "В каждой строке есть отметка времени, которую записал Kubernetes"

"Container `app` has the same image, command and program":
  "У контейнера `app` прежние образ, команда и программа"
"The Pod is Ready, with all its containers":
  "Под со всеми контейнерами в состоянии Ready"
"The log of `${{ sales }}` follows `sales.log` from its first line, and has no lines of `audit.log`":
  "Лог `${{ sales }}` показывает `sales.log` с первой строки и следит за ним, а строк из `audit.log` в нём нет"
"The Pod template has no container `${{ sales }}` that runs for as long as `app` does.":
  "В шаблоне пода нет контейнера `${{ sales }}`, который работает всё время, пока работает `app`."
"Containers `app` and `${{ sales }}` do not share a volume for the log files.":
  "У контейнеров `app` и `${{ sales }}` нет общего тома для файлов логов."
"The log of `${{ sales }}` also has lines of `audit.log`.":
  "В логе `${{ sales }}` есть и строки из `audit.log`."
"The log of `${{ audit }}` follows `audit.log` from its first line, and has no lines of `sales.log`":
  "Лог `${{ audit }}` показывает `audit.log` с первой строки и следит за ним, а строк из `sales.log` в нём нет"
"The Pod template has no container `${{ audit }}` that runs for as long as `app` does.":
  "В шаблоне пода нет контейнера `${{ audit }}`, который работает всё время, пока работает `app`."
"Containers `app` and `${{ audit }}` do not share a volume for the log files.":
  "У контейнеров `app` и `${{ audit }}` нет общего тома для файлов логов."
"The log of `${{ audit }}` also has lines of `sales.log`.":
  "В логе `${{ audit }}` есть и строки из `sales.log`."
"In every new Pod, `kubectl logs` chooses `${{ audit }}` by default":
  "В каждом новом поде `kubectl logs` по умолчанию выбирает `${{ audit }}`"
"In a new Pod of this Deployment, `kubectl logs` would choose container `{found}`. The task asks for `${{ audit }}`.":
  "В новом поде этого Deployment `kubectl logs` выберет контейнер `{found}`. По условию нужен `${{ audit }}`."

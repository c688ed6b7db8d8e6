"In `pod.yaml`, the image is `nginx:1.${{ minor }}`":
  "В `pod.yaml` указан образ `nginx:1.${{ minor }}`"
"The saved file has the image `{found}`. Change it to `nginx:1.${{ minor }}`, and save with `:wq`.":
  "В сохранённом файле образ `{found}`. Замените его на `nginx:1.${{ minor }}` и сохраните файл командой `:wq`."
"The label `draft` is gone, and the label `app` is still there":
  "Метки `draft` больше нет, а метка `app` осталась"
"The saved file still has the label `draft`. Delete its line with `dd`, and save with `:wq`.":
  "В сохранённом файле всё ещё есть метка `draft`. Удалите её строку командой `dd` и сохраните файл командой `:wq`."
"The label `app` is `{found}`. The file must still have the line `app: ${{ app }}` under `labels`.":
  "Значение метки `app` — `{found}`. В разделе `labels` должна остаться строка `app: ${{ app }}`."
"The Pod in the file has the label `team: ${{ team }}`":
  "У пода в файле есть метка `team: ${{ team }}`"
"The label `team` is `{found}`. Add the line `team: ${{ team }}` under `labels`, and save with `:wq`.":
  "Значение метки `team` — `{found}`. Добавьте строку `team: ${{ team }}` в раздел `labels` и сохраните файл командой `:wq`."

"You found the port named `metrics` of container `${{ names[1] }}`":
  "Вы нашли порт с именем `metrics` у контейнера `${{ names[1] }}`"
"Port number":
  "Номер порта"
"That port belongs to container `${{ names[0] }}`. Look at the other item of the list `containers`.":
  "Это порт контейнера `${{ names[0] }}`. Посмотрите на другой элемент списка `containers`."
"That port is named `http`. A dash begins a new item, so each name belongs to the number above it.":
  "Этот порт называется `http`. С дефиса начинается новый элемент, поэтому каждое имя относится к числу над ним."
"You found `spec.terminationGracePeriodSeconds` of Pod `${{ app }}`":
  "Вы нашли `spec.terminationGracePeriodSeconds` пода `${{ app }}`"
"Look at the Pod in the cluster, with `kubectl get pod ${{ app }} -o yaml`.":
  "Посмотрите на под в кластере командой `kubectl get pod ${{ app }} -o yaml`."
"Seconds":
  "Секунды"
"You found `status.hostIP` of Pod `${{ app }}`":
  "Вы нашли `status.hostIP` пода `${{ app }}`"
"Under `status`, read `hostIP`. It is different from `podIP`.":
  "Найдите `hostIP` в разделе `status`. Это не то же самое, что `podIP`."
"Address":
  "Адрес"

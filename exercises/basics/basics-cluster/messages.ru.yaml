"You found the IP address of node `worker-${{ number }}`":
  "Вы нашли IP-адрес узла `worker-${{ number }}`"
"Run `kubectl get nodes -o wide`, and read the column `INTERNAL-IP` in the row of `worker-${{ number }}`.":
  "Выполните `kubectl get nodes -o wide` и посмотрите столбец `INTERNAL-IP` в строке `worker-${{ number }}`."
"IP address":
  "IP-адрес"
"You found the Pod that runs on node `worker-2`":
  "Вы нашли под, который работает на узле `worker-2`"
"Run `kubectl get pods -o wide`, and look at the column `NODE`. Give only the name of the Pod.":
  "Выполните `kubectl get pods -o wide` и посмотрите столбец `NODE`. Укажите только имя пода."
"Name of the Pod":
  "Имя пода"

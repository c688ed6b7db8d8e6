"Service `${{ apps[0] }}` sends requests on port 80 to the Pods of Deployment `${{ apps[0] }}`":
  "Service `${{ apps[0] }}` направляет запросы с порта 80 подам Deployment `${{ apps[0] }}`"
"The Service does not have port 80. Delete it, and create it again with `--port=80`.":
  "У Service нет порта 80. Удалите его и создайте заново с `--port=80`."
"The Service's target port is {found}, but the Pods listen on port ${{ port }}. Delete the Service, and create it again with `--target-port`.":
  "Целевой порт Service — {found}, а поды слушают порт ${{ port }}. Удалите Service и создайте его заново с `--target-port`."
"You found the ticket number in the reply":
  "Вы нашли в ответе номер билета"
"Give the number from the reply of Service `${{ apps[0] }}`.":
  "Укажите номер из ответа Service `${{ apps[0] }}`."
"Ticket number":
  "Номер билета"
"Deployment `${{ apps[1] }}` has not changed":
  "Deployment `${{ apps[1] }}` не изменился"
"Service `${{ apps[1] }}` sends requests on port 80 to the Pods of Deployment `${{ apps[1] }}`":
  "Service `${{ apps[1] }}` направляет запросы с порта 80 подам Deployment `${{ apps[1] }}`"

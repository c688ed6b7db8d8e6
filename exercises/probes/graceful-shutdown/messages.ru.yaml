"Only the hook and the grace period have been changed":
  "Изменены только хук и льготный период"
"The grace period is 30 seconds at most":
  "Льготный период не превышает 30 секунд"
"Container `app` has a preStop hook":
  "У контейнера `app` есть хук preStop"
"`payments` still has 2 Pods, and they are Ready":
  "У `payments` по-прежнему 2 пода, и оба в состоянии Ready"
"No request fails during a rollout":
  "Во время развёртывания не теряется ни один запрос"
"The hook ends after {1} s. A request can arrive 2 s after the deletion, and then takes 2 s more. Look with: `kubectl -n ckad-obs get deployment/payments -o yaml`":
  "Хук завершается через {1} с. Запрос может прийти через 2 с после удаления пода, и на обработку ему нужно ещё 2 с. Посмотрите сами: `kubectl -n ckad-obs get deployment/payments -o yaml`"
"The grace period is {1} s, and the hook needs {2} s, so the hook is stopped early. Look with: `kubectl -n ckad-obs get deployment/payments -o yaml`":
  "Льготный период — {1} с, а хуку нужно {2} с, поэтому хук будет прерван. Посмотрите сами: `kubectl -n ckad-obs get deployment/payments -o yaml`"
"While a copy of payments was rolled out, {1} of {2} requests failed. The hook must run until the last request has finished. Test with: `bash load.sh`":
  "При развёртывании копии payments не выполнено запросов: {1} из {2}. Хук должен работать, пока не завершится последний запрос. Проверьте так: `bash load.sh`"
"A copy of payments could not be rolled out: {1}":
  "Не удалось развернуть копию payments: {1}"

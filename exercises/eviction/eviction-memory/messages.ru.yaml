"`threshold.txt` has the kubelet's threshold":
  "В `threshold.txt` указан порог kubelet"
"Threshold":
  "Порог"
"`container.txt` names the container that was above its request":
  "В `container.txt` указан контейнер, превысивший свой запрос"
"Container":
  "Контейнер"
"`recommender` does the same work":
  "`recommender` выполняет прежнюю работу"
"The environment of `recommender` has been changed.":
  "Переменные окружения `recommender` изменены."
"The container requests no less memory than it uses, and no more than 400Mi":
  "Контейнер запрашивает не меньше памяти, чем потребляет, и не больше 400Mi"
"The container that was blamed requests {found}. Compare that with `kubectl top pods --containers`.":
  "Запрос контейнера, названного в сообщении: {found}. Сравните его с выводом `kubectl top pods --containers`."
"The Deployment stays up":
  "Deployment работает стабильно"

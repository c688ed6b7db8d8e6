"Pod `hello` runs nginx":
  "Pod `hello`でnginxが動いている"
"There is no Pod named `hello`. Type the command in the terminal exactly as it is shown, and press Enter.":
  "`hello`という名前のPodがありません。表示されているとおりにコマンドをターミナルに入力し、Enterを押してください。"
"The Pod was started with `{found}`, and not with `nginx:1.27`. Remove it with `kubectl delete pod hello`, and type the command again.":
  "Podは`nginx:1.27`ではなく`{found}`で起動されています。`kubectl delete pod hello`で削除して、コマンドを入力し直してください。"

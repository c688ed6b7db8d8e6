"You found the start code in the log":
  "ログから起動コードを見つけた"
"Give only the number that follows `start code is` in `kubectl logs ${{ app }}`.":
  "`kubectl logs ${{ app }}`で`start code is`の後に続く数字だけを答えてください。"
"Start code":
  "起動コード"
"You found the content of `/app/version`":
  "`/app/version`の内容を見つけた"
"Run `cat /app/version` inside the container, with `kubectl exec`.":
  "`kubectl exec`を使って、コンテナ内で`cat /app/version`を実行してください。"
"Version":
  "バージョン"
"The other file in `/app/data` still exists":
  "`/app/data`のもう1つのファイルが残っている"
"The file `/app/data/${{ app }}.db` is gone. Press Reset to start again.":
  "ファイル`/app/data/${{ app }}.db`がなくなっています。「リセット」を押して、やり直してください。"
"The `.lock` file has been removed":
  "`.lock`ファイルが削除されている"
"The `.lock` file is still in the container. There, `/app/data` has `{found}`.":
  "`.lock`ファイルがまだコンテナ内にあります。コンテナの`/app/data`の中身は`{found}`です。"

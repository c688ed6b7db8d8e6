"`team-errors.log` has all of the team's `ERROR` lines, and no others":
  "`team-errors.log`にチームの`ERROR`の行がすべてあり、ほかの行はない"
"Each line says which Pod and container it came from":
  "各行に、どのPodのどのコンテナのものかが書かれている"
"`last-init.log` has the whole log of the last init container, and no other log":
  "`last-init.log`に最後のInitコンテナのログ全体があり、ほかのログはない"
"Each line has the timestamp that Kubernetes recorded":
  "各行に、Kubernetesが記録したタイムスタンプが付いている"

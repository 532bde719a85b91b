delete-about = “{ $title }” will be erased from the server, with its turns and drafts. Every link to it stops working at
    once, for the players too.
delete-save-first = Save a copy first
delete-sure = I understand that this cannot be undone
delete-confirm = Delete for everyone

help-sandbox = Try a seat's orders against a guess at the enemy's, on throwaway dice. The battle is not changed
    .seat = The seat whose orders are tried; nothing that is secret from it is used
    .orders = A file with the orders, or - to read standard input
    .against = A file with the guess at the enemy's orders; by default the script bot plays the enemy
    .idle = The enemy gives no orders
    .times = Play the turn this many times, up to 100,000, and sum it up; by default once, with its report
sandbox-enemy-did = What the bot decided for the enemy
sandbox-repeat = To repeat it, add --seed { $seed }.
